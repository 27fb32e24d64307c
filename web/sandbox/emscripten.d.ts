/** The parts of Pyodide's Emscripten module that the runtime uses. None is public API. */
declare module "pyodide/pyodide.asm.mjs" {
  export interface Node {
    mode: number;
    mtime: number;
    usedBytes: number;
    contents: Uint8Array;
    node_ops: NodeOps;
    stream_ops: StreamOps;
  }

  export interface NodeOps {
    getattr(node: Node): object;
    setattr(node: Node, attributes: { size?: number }): void;
    lookup(parent: Node, name: string): Node;
    readdir(node: Node): string[];
  }

  export interface Stream {
    node: Node;
    flags: number;
    position: number;
    seekable: boolean;
  }

  type Transfer = (
    stream: Stream,
    buffer: Uint8Array,
    offset: number,
    length: number,
    position?: number,
  ) => number;

  export interface StreamOps {
    open?(stream: Stream): void;
    llseek?(): number;
    read?: Transfer;
    write?: Transfer;
  }

  export interface FileSystem {
    root: Node | null;
    streams: (Stream | null)[];
    nameTable: Node[];
    nextInode: number;
    currentPath: string;
    ErrnoError: new (errno: number) => Error;
    write: Transfer;
    createNode(parent: Node | null, name: string, mode: number, device: number): Node;
    createSpecialDirectories(): void;
    mount(type: object, options: object, path: string): Node;
    mkdir(path: string): Node;
    mkdirTree(path: string): void;
    lookupPath(path: string): { node: Node };
    isDir(mode: number): boolean;
    isFile(mode: number): boolean;
    mkdev(path: string, device: number): Node;
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: StreamOps): void;
    create(path: string): Node;
    open(path: string, flags: string): Stream;
    isChrdev(mode: number): boolean;
    lookupNode(parent: Node, name: string): Node;
  }

  export interface Module {
    FS: FileSystem;
    MEMFS: {
      createNode(parent: Node, name: string, mode: number, device: number): Node;
      resizeFileStorage(node: Node, size: number): void;
    };
    ENV: Record<string, string>;
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array;
    HEAP64: BigInt64Array;
    wasmTable: WebAssembly.Table;
    _malloc(size: number): number;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
  }

  export default function createModule(settings: object): Promise<Module>;
}

declare module "*.wat" {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}
