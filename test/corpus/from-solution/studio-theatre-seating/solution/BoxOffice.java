import java.util.Scanner;

public class BoxOffice {
    private static final int ROWS = 4, SEATS = 6;
    private static final Scanner IN = new Scanner(System.in);
    private static final boolean[][] taken = new boolean[ROWS][SEATS];
    private static int sold, money;

    private static int ask(String prompt) {
        System.out.print(prompt + ": ");
        return IN.nextInt();
    }

    private static void draw() {
        for (int r = 0; r < ROWS; r++) {
            System.out.print("Row " + (r + 1) + "  ");
            for (boolean seat : taken[r])
                System.out.print(seat ? '*' : '#');
            System.out.println();
        }
    }

    private static void sell() {
        int row = ask("Row number");
        int seat = ask("Seat number");
        if (row < 1 || row > ROWS || seat < 1 || seat > SEATS) {
            System.out.println("There is no such seat.");
        } else if (taken[row - 1][seat - 1]) {
            System.out.println("That seat is already sold.");
        } else {
            int price = row <= 2 ? 15 : 10;
            taken[row - 1][seat - 1] = true;
            sold++;
            money += price;
            System.out.println("Ticket price: $" + price);
            draw();
        }
    }

    public static void main(String[] args) {
        System.out.println("Studio Theatre Box Office");
        while (true) {
            System.out.println("1) Chart  2) Buy  3) Report  4) Quit");
            switch (ask("Your choice")) {
                case 1:
                    draw();
                    break;
                case 2:
                    sell();
                    break;
                case 3:
                    System.out.println("Seats sold: " + sold);
                    System.out.println("Seats free: " + (ROWS * SEATS - sold));
                    System.out.println("Money taken: $" + money);
                    break;
                case 4:
                    System.out.println("Goodbye.");
                    return;
                default:
                    System.out.println("Invalid choice.");
            }
        }
    }
}
