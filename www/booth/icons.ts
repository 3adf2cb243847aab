// Paths for `icon()`.

export const BOUNCE =
  'M12 12c-2-3-3.5-4.5-5.5-4.5a4.5 4.5 0 0 0 0 9c2 0 3.5-1.5 5.5-4.5s3.5-4.5 5.5-4.5a4.5 4.5 0 0 1 0 9c-2 0-3.5-1.5-5.5-4.5Z';
export const CROP = 'M7 2v13a2 2 0 0 0 2 2h13M2 7h13a2 2 0 0 1 2 2v13';
export const DOWNLOAD = 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14';
export const FLASH = 'M13.5 3 5 13.5h6L10.5 21 19 10.5h-6Z';
export const FLIP = 'M4 11a8 8 0 0 1 14.5-3.5M19 3.5v4.5h-4.5M20 13a8 8 0 0 1-14.5 3.5M5 20.5V16h4.5M12 12h.1';
export const FREEZE = 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5 12 7l2.5-2.5M9.5 19.5 12 17l2.5 2.5';
export const MICROPHONE = 'M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21';
export const PIXELS = 'M4 4h16v16H4ZM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const TIMER = 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15ZM12 10v3.5l2 1.5M9.5 2.5h5';
export const TRASH = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5';
