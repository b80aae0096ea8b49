/** The rows of on-screen keyboards, which are grids of letters but no boards. */
export const KEY_ORDERS = "abcdefghijklmnopqrstuvwxyz qwertyuiop asdfghjkl zxcvbnm azertyuiop qsdfghjklm qwertzuiop";
