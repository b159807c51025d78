/** Source Sans 3 Regular and Semibold, as `.ttf.woff` files. */
export interface Fonts {
  regular: Uint8Array;
  bold: Uint8Array;
}
