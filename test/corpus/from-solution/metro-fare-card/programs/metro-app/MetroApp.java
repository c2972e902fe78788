import java.util.Scanner;

public class MetroApp {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        double balance = 5.0;
        double totalPaid = 0;
        int rideCount = 0;

        while (true) {
            System.out.println("Main menu");
            System.out.println("1: add money");
            System.out.println("2: ride");
            System.out.println("3: check card");
            System.out.println("4: exit");
            System.out.print("Enter a choice: ");
            int choice = input.nextInt();

            if (choice == 1) {
                System.out.print("Enter an amount: ");
                int amount = input.nextInt();
                if (amount > 0 && balance + amount <= 50) {
                    balance += amount;
                    System.out.printf("The balance is $%.2f\n", balance);
                }
                else
                    System.out.println("The amount is not allowed");
            }
            else if (choice == 2) {
                System.out.print("Enter the number of zones: ");
                int zones = input.nextInt();
                if (zones >= 1 && zones <= 3) {
                    double fare = (zones == 1) ? 2.25 : (zones == 2) ? 3.5 : 4.75;
                    rideCount++;
                    if (rideCount % 4 == 0) {
                        System.out.printf("The ride is free and the balance is $%.2f\n", balance);
                    }
                    else if (balance < fare) {
                        System.out.println("The card does not have enough");
                    }
                    else {
                        balance -= fare;
                        totalPaid += fare;
                        System.out.printf("The fare is $%.2f and the balance is $%.2f\n", fare, balance);
                    }
                }
                else
                    System.out.println("The zones are not allowed");
            }
            else if (choice == 3) {
                System.out.printf("The balance is $%.2f\n", balance);
                System.out.println("The number of rides is " + rideCount);
                System.out.printf("The total paid is $%.2f\n", totalPaid);
            }
            else if (choice == 4) {
                System.out.printf("The final balance is $%.2f\n", balance);
                break;
            }
            else System.out.println("Wrong input");
            System.out.println();
        }
    }
}
