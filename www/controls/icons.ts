// Paths for `icon()`.

export const BACK = 'M14.5 5.5 8 12l6.5 6.5';
export const BULB = 'M9 17v-1.8a6 6 0 1 1 6 0V17ZM10 21h4';
export const CAMERA = 'M5 6h8a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3ZM16 10.5l6-3v9l-6-3';
export const CAMERA_OFF =
  'M10 6h3a3 3 0 0 1 3 3v1.5l6-3v9M15 17.2a3 3 0 0 1-2 .8H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3M2 3l18 18';
export const CLOSE = 'M6.5 6.5l11 11M17.5 6.5l-11 11';
export const CODE = 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14';
export const COPY =
  'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1';
export const DICE =
  'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4ZM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1';
export const DOWN = 'M6.5 9.5 12 15l5.5-5.5';
export const FORWARD = 'M9.5 5.5 16 12l-6.5 6.5';
export const FULL_SCREEN = 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5';
export const HEART = 'M12 20C6 16 3 12.5 3 9a4.6 4.6 0 0 1 9-1.4A4.6 4.6 0 0 1 21 9c0 3.5-3 7-9 11Z';
export const LINK =
  'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1';
export const MIRRORS = 'M3 20V9a3.75 3.75 0 0 1 7.5 0v11ZM13.5 20V9A3.75 3.75 0 0 1 21 9v11Z';
export const PENCIL = 'M4 20l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19ZM14 6.5l3.5 3.5';
export const PHOTO =
  'M5 7h2l2-3h6l2 3h2a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2ZM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7Z';
export const PICTURE =
  'M6 4h12a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM3 16l5-5 5 5 3-2.5 5 4M15.5 8.5h.1';
export const PLUS = 'M12 5v14M5 12h14';
export const RESET = 'M4.5 9.5A8 8 0 1 1 4.3 14M4 4.5v5h5';
export const SIX = 'M3 6h4v4.5H3ZM10 6h4v4.5h-4ZM17 6h4v4.5h-4ZM3 13.5h4V18H3ZM10 13.5h4V18h-4ZM17 13.5h4V18h-4Z';
export const SLIDERS =
  'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z';
export const TARGET = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12h.01';
export const UP = 'M6.5 14.5 12 9l5.5 5.5';
export const SWITCH = 'M4 10a8.2 8.2 0 0 1 15.5-1.5M20 4v5h-5M20 14a8.2 8.2 0 0 1-15.5 1.5M4 20v-5h5';
export const BRUSH = 'M20 4 10 14M9 14a3 3 0 0 0-3 3c0 1.5-1 2.5-3 3 5 1.5 9 0 9-3a3 3 0 0 0-3-3Z';
