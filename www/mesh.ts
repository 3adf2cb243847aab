import { fault } from './fault';
import { loadTools } from './tools';

interface MeshTools {
  /** Throws the reason as a string. */
  meshBytes(name: string): Uint8Array;
  meshWidth(): number;
}

/** The image that holds the mesh at `mesh:<name>`. `src/tools/mesh.rs` makes it. */
export async function meshImage(url: string): Promise<ImageData> {
  const tools = await loadTools<MeshTools>();
  try {
    return new ImageData(new Uint8ClampedArray(tools.meshBytes(url.slice('mesh:'.length))), tools.meshWidth());
  } catch (reason) {
    throw fault('filter', `${reason}`);
  }
}
