import java.util.Scanner;

public class BusApp {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] seats = new int[7];
        int sold = 0, choice = 0;
        while (choice != 5) {
            System.out.println("--- Bus Menu ---");
            System.out.println("1. Book a seat\n2. Cancel a seat\n3. Free seats\n4. Sales\n5. Quit");
            System.out.print("Enter choice: ");
            choice = sc.nextInt();
            if (choice == 1) {
                System.out.print("Seat to book: ");
                int s = sc.nextInt();
                if (s < 1 || s > 6) System.out.println("That seat doesn't exist.");
                else if (seats[s] == 1) System.out.println("Seat " + s + " is already taken.");
                else { seats[s] = 1; sold++; System.out.println("Seat " + s + " booked."); }
            } else if (choice == 2) {
                System.out.print("Seat to cancel: ");
                int s = sc.nextInt();
                if (s < 1 || s > 6) System.out.println("That seat doesn't exist.");
                else if (seats[s] == 0) System.out.println("Seat " + s + " is not booked.");
                else { seats[s] = 0; sold--; System.out.println("Seat " + s + " cancelled."); }
            } else if (choice == 3) {
                String out = "Free seats:";
                for (int i = 1; i < 6; i++) {
                    if (seats[i] == 0) out += " " + i;
                }
                System.out.println(sold == 6 ? "The bus is full." : out);
            } else if (choice == 4) {
                System.out.printf("%d seats booked, worth $%.2f\n", sold, sold * 12.50);
            } else if (choice != 5) {
                System.out.println("Invalid choice, try again.");
            }
        }
        System.out.println("Program ended.");
    }
}
