import java.util.Scanner;

public class FareCard {
    static final double MAX_BALANCE = 50.00;
    static final double[] FARES = {2.25, 3.50, 4.75};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double balance = 5.00;
        double paid = 0;
        int rides = 0;
        int choice;

        System.out.println("Metro Card Kiosk");
        do {
            System.out.println();
            System.out.println("1. Add money");
            System.out.println("2. Take a ride");
            System.out.println("3. Card summary");
            System.out.println("4. Quit");
            System.out.print("Your choice: ");
            choice = in.nextInt();

            if (choice == 1) {
                System.out.print("Dollars to add: ");
                int amount = in.nextInt();
                if (amount <= 0) {
                    System.out.println("The amount must be positive.");
                } else if (balance + amount > MAX_BALANCE) {
                    System.out.println("That would put the card over its limit.");
                } else {
                    balance += amount;
                    System.out.printf("New balance: $%.2f%n", balance);
                }
            } else if (choice == 2) {
                System.out.print("How many zones (1-3)? ");
                int zones = in.nextInt();
                if (zones < 1 || zones > 3) {
                    System.out.println("That is not a valid number of zones.");
                } else if ((rides + 1) % 4 == 0) {
                    rides++;
                    System.out.printf("This ride is free! Balance: $%.2f%n", balance);
                } else if (FARES[zones - 1] > balance) {
                    System.out.println("Not enough money on the card.");
                } else {
                    double fare = FARES[zones - 1];
                    balance -= fare;
                    paid += fare;
                    rides++;
                    System.out.printf("Fare: $%.2f. Balance: $%.2f%n", fare, balance);
                }
            } else if (choice == 3) {
                System.out.printf("Balance: $%.2f%n", balance);
                System.out.println("Rides taken: " + rides);
                System.out.printf("Fares paid: $%.2f%n", paid);
            } else if (choice != 4) {
                System.out.println("That is not on the menu.");
            }
        } while (choice != 4);

        System.out.printf("Final balance: $%.2f%n", balance);
        System.out.println("Thanks for riding!");
    }
}
