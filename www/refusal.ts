import { fault } from './fault';
import type { FunhouseError } from './types';

type WithPolicy = Document & { featurePolicy?: { allowsFeature(feature: string): boolean } };

/** Why the camera or the screen did not open, and what to do about it. */
export function explainRefusal({ name }: Error, isScreen: boolean): FunhouseError {
  const device = isScreen ? 'screen' : 'camera';
  const feature = isScreen ? 'display-capture' : device;
  const refuse = (cause: string, message: string): FunhouseError => fault(`${device}-${cause}`, message);
  if (!isSecureContext) {
    return refuse('insecure', `Browsers offer the ${device} only on https or localhost. Open this page over https.`);
  }
  if (name === 'SecurityError' || (document as WithPolicy).featurePolicy?.allowsFeature(feature) === false) {
    return refuse('blocked', `The page around this one blocks the ${device}. Its iframe needs allow="${feature}".`);
  }
  if (name === 'NotAllowedError' || name === 'InvalidStateError') {
    return refuse('denied', `Permission for the ${device} was denied. Allow it in the address bar, and try again.`);
  }
  if (name === 'NotReadableError' || name === 'AbortError') {
    return refuse('busy', `The ${device} is busy. Close the other apps that use it, and try again.`);
  }
  return refuse('missing', `No ${device} was found. Connect one, or open a picture or video instead.`);
}
