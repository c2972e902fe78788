import java.util.Scanner;
public class Theatre {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] b = new boolean[4][5];
        int[] price = {0, 12, 10, 8};
        int total = 0, c;
        System.out.println("Little Theatre");
        do {
            System.out.print("1) Show seats  2) Book  3) Cancel  4) Total sales  5) Quit\nChoice: ");
            c = in.nextInt();
            if (c == 1) {
                for (int r = 1; r <= 3; r++) {
                    System.out.print("Row " + r + ":");
                    for (int s = 1; s <= 4; s++) System.out.print(b[r][s] ? " X" : " O");
                    System.out.println();
                }
            } else if (c == 2 || c == 3) {
                System.out.print("Row: ");
                int r = in.nextInt();
                System.out.print("Seat: ");
                int s = in.nextInt();
                if (r < 1 || r > 3 || s < 1 || s > 4) System.out.println("There is no such seat.");
                else if (c == 2 && b[r][s]) System.out.println("That seat is taken.");
                else if (c == 2) { b[r][s] = true; total += price[r]; System.out.println("Booked. The price is $" + price[r] + "."); }
                else if (!b[r][s]) System.out.println("That seat is not booked.");
                else { b[r][s] = false; System.out.println("Cancelled. Your refund is $" + price[r] + "."); }
            } else if (c == 4) System.out.println("Total sales: $" + total);
            else if (c != 5) System.out.println("Invalid choice.");
        } while (c != 5);
        System.out.println("Goodbye!");
    }
}
