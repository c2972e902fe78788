import java.util.Scanner;
public class Tickets {
    static boolean[][] b = new boolean[4][6];
    static void map() {
        for (int i = 0; i < 4; i++) {
            String line = "Row " + (i + 1) + ": ";
            for (int j = 0; j < 6; j++) line += b[i][j] ? "*" : "#";
            System.out.println(line);
        }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int sales = 0, n = 0;
        while (true) {
            System.out.print("1 Map, 2 Buy, 3 Report, 4 Exit: ");
            int c = sc.nextInt();
            if (c == 1) {
                map();
            } else if (c == 2) {
                System.out.print("Row? ");
                int row = sc.nextInt() - 1;
                System.out.print("Seat? ");
                int col = sc.nextInt() - 1;
                if (row < 0 || row > 3 || col < 0 || col > 5) {
                    System.out.println("No such seat.");
                    continue;
                }
                if (b[row][col] == true) {
                    System.out.println("Seat already sold.");
                    continue;
                }
                int price;
                if (row <= 2) price = 15; else price = 10;
                b[row][col] = true;
                n++;
                sales += price;
                System.out.println("The ticket is $" + price);
                map();
            } else if (c == 3) {
                System.out.println("Seats sold: " + n + "\nSeats left: " + (24 - n) + "\nSales: $" + sales);
            } else if (c == 4) {
                System.out.println("Bye.");
                break;
            } else System.out.println("Invalid option.");
        }
    }
}
