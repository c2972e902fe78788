import java.util.Scanner;

public class StockRoom {
    static String[] item = new String[51];
    static int[] amount = new int[51];
    static long[] cents = new long[51];
    static int size = 0;

    static String dollars(long c) {
        return "$" + c / 100 + "." + (c % 100 < 10 ? "0" : "") + c % 100;
    }

    static int search(String s) {
        int i = 0;
        while (i < size && !item[i].equals(s)) i++;
        return i;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int option;
        do {
            System.out.println("1 - Add\n2 - Remove\n3 - List\n4 - Total\n5 - Quit");
            System.out.print("Option: ");
            option = kb.nextInt();
            String s = "";
            int q = 0;
            if (option == 1 || option == 2) {
                System.out.print("Item name: ");
                s = kb.next();
                System.out.print("Amount: ");
                q = kb.nextInt();
            }
            int at = search(s);
            switch (option) {
                case 1:
                    System.out.print("Unit price: ");
                    long c = Math.round(kb.nextDouble() * 100);
                    if (q < 1 || c < 0) {
                        System.out.println("Invalid values, nothing was added.");
                        break;
                    }
                    if (at == size) {
                        item[at] = s;
                        amount[at] = 0;
                        size++;
                    }
                    amount[at] += q;
                    cents[at] = c;
                    System.out.println("In stock: " + amount[at]);
                    break;
                case 2:
                    if (at == size || q < 1 || q > amount[at]) {
                        System.out.println("Invalid item or amount, nothing was removed.");
                        break;
                    }
                    amount[at] -= q;
                    System.out.println("Remaining: " + amount[at]);
                    if (amount[at] == 0) {
                        for (int j = at + 1; j < size; j++) {
                            item[j - 1] = item[j];
                            amount[j - 1] = amount[j];
                            cents[j - 1] = cents[j];
                        }
                        size--;
                    }
                    break;
                case 3:
                    if (size == 0) System.out.println("Nothing in stock.");
                    for (int j = 0; j < size; j++)
                        System.out.println((j + 1) + ". " + item[j] + ", qty " + amount[j] + ", price " + dollars(cents[j]) + ", value " + dollars(cents[j] * amount[j]));
                    break;
                case 4:
                    long worth = 0, units = 0;
                    for (int j = 0; j < size; j++) {
                        worth += cents[j] * amount[j];
                        units += amount[j];
                    }
                    System.out.println("Stock is worth " + dollars(worth) + " (" + units + " units)");
                    break;
                case 5:
                    System.out.println("Exiting. Goodbye.");
                    break;
                default:
                    System.out.println("Invalid option " + option + ".");
            }
        } while (option != 5);
    }
}
