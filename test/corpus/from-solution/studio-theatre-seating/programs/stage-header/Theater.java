import java.util.Scanner;

public class Theater {
    static int[][] seats = new int[4][6];

    public static void printSeats() {
        System.out.println("------ STAGE ------");
        for (int i = 0; i < seats.length; i++) {
            for (int j = 0; j < seats[i].length; j++) {
                if (seats[i][j] == 0) System.out.print("[#]");
                else System.out.print("[*]");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int option = 0;
        while (option != 4) {
            System.out.println("\nWhat would you like to do?");
            System.out.println("1 - See seats\n2 - Buy a seat\n3 - Sales report\n4 - Leave");
            option = in.nextInt();
            if (option == 1) printSeats();
            else if (option == 2) {
                System.out.println("Enter the row:");
                int r = in.nextInt() - 1;
                System.out.println("Enter the seat:");
                int s = in.nextInt() - 1;
                try {
                    if (seats[r][s] != 0) {
                        System.out.println("Somebody already bought that seat!");
                    } else {
                        seats[r][s] = r < 2 ? 15 : 10;
                        System.out.println("You bought row " + (r + 1) + " seat " + (s + 1) + " for $" + seats[r][s] + ".00");
                        printSeats();
                    }
                } catch (ArrayIndexOutOfBoundsException e) {
                    System.out.println("That seat isn't in the theater!");
                }
            }
            else if (option == 3) {
                int sum = 0, open = 0;
                for (int[] row : seats)
                    for (int x : row) {
                        sum += x;
                        if (x == 0) open++;
                    }
                System.out.println("Revenue: $" + sum + ".00");
                System.out.println("Open seats: " + open);
                System.out.println("Sold seats: " + (24 - open));
            }
            else if (option != 4) System.out.println("Please pick 1-4.");
        }
        System.out.println("Thank you, come again");
    }
}
