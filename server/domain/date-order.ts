/** The orders in which a date such as 01/02/03 may give its day, month and year. */
export const DATE_ORDERS = ["DMY", "MDY", "YMD"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
