import url from './assets/sample.webp';

/** A raccoon. Public domain, from public-domain-image.com, as shipped with SciPy. */
export const SAMPLE_URL: string = url;
