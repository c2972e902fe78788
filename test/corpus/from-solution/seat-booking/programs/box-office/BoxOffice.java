import java.util.Scanner;
public class BoxOffice {
    static Scanner in = new Scanner(System.in);
    static boolean[][] sold = new boolean[3][4];
    static double[] cost = {12.0, 10.0, 8.0};
    static double income;
    static void change(boolean buy) {
        System.out.print("Enter a row number: ");
        int r = in.nextInt();
        System.out.print("Enter a seat number in that row: ");
        int s = in.nextInt();
        if (r < 1 || r > 3 || s < 1 || s > 4) { System.out.println("Wrong input!"); return; }
        if (sold[r - 1][s - 1] == buy) {
            System.out.println(buy ? "That ticket has already been purchased!" : "Nobody has purchased that ticket!");
            return;
        }
        sold[r - 1][s - 1] = buy;
        income += buy ? cost[r - 1] : -cost[r - 1];
        if (buy) System.out.printf("Row %d seat %d is yours for $%.2f. Enjoy the show!%n", r, s, cost[r - 1]);
        else System.out.printf("Row %d seat %d released, $%.2f refunded.%n", r, s, cost[r - 1]);
    }
    public static void main(String[] args) {
        while (true) {
            System.out.println("\n==== BOX OFFICE ====\n1. View seating chart\n2. Buy a ticket\n3. Return a ticket\n4. Income\n5. Exit");
            int op = in.nextInt();
            if (op == 1) {
                System.out.println("  -STAGE-\n  1 2 3 4");
                for (int i = 0; i < 3; i++) {
                    System.out.print(i + 1);
                    for (boolean b : sold[i]) System.out.print(b ? " X" : " O");
                    System.out.println();
                }
                System.out.println("(O = availible, X = sold)");
            } else if (op == 2) change(true);
            else if (op == 3) change(false);
            else if (op == 4) System.out.printf("Current income: $%.2f%n", income);
            else if (op == 5) return;
            else System.out.println("Please pick 1-5.");
        }
    }
}
