import java.util.Scanner;

public class Bus {
    static final int SEATS = 6;
    static final double FARE = 12.50;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[] taken = new boolean[SEATS + 1];
        int booked = 0;
        System.out.println("Shuttle Bus Booking");
        while (true) {
            System.out.println("1. Book a seat");
            System.out.println("2. Cancel a booking");
            System.out.println("3. Show free seats");
            System.out.println("4. Show sales");
            System.out.println("5. Quit");
            System.out.print("Your choice: ");
            int choice = in.nextInt();
            if (choice == 1) {
                System.out.print("Seat to book: ");
                int seat = in.nextInt();
                if (seat < 1 || seat > SEATS) {
                    System.out.println("There is no such seat.");
                } else if (taken[seat]) {
                    System.out.println("Sorry, seat " + seat + " is already taken.");
                } else {
                    taken[seat] = true;
                    booked++;
                    System.out.println("Seat " + seat + " is now booked.");
                }
            } else if (choice == 2) {
                System.out.print("Seat to cancel: ");
                int seat = in.nextInt();
                if (seat < 1 || seat > SEATS) {
                    System.out.println("There is no such seat.");
                } else if (!taken[seat]) {
                    System.out.println("Seat " + seat + " is not booked.");
                } else {
                    taken[seat] = false;
                    booked--;
                    System.out.println("Seat " + seat + " is free again.");
                }
            } else if (choice == 3) {
                if (booked == SEATS) {
                    System.out.println("The bus is full.");
                } else {
                    System.out.print("Free seats:");
                    for (int s = 1; s <= SEATS; s++) {
                        if (!taken[s]) System.out.print(" " + s);
                    }
                    System.out.println();
                }
            } else if (choice == 4) {
                System.out.println("Seats booked: " + booked);
                System.out.printf("Sales: $%.2f%n", booked * FARE);
            } else if (choice == 5) {
                System.out.println("Goodbye!");
                return;
            } else {
                System.out.println("Invalid choice.");
            }
        }
    }
}
