import java.util.Scanner;

public class Bank {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int funds = 200, done = 0, option, amt;
        System.out.println("*** CAMPUS CREDIT UNION ***");
        do {
            System.out.println("\nMAIN MENU");
            System.out.println("1. Check balance\n2. Put money in\n3. Take money out\n4. Exit");
            System.out.print("Select an option: ");
            option = input.nextInt();
            switch (option) {
                case 1:
                    System.out.println("You have $" + funds + " in your account.");
                    break;
                case 2:
                    System.out.print("How much are you putting in? $");
                    amt = input.nextInt();
                    if (amt < 1) {
                        System.out.println("That is not a valid amount.");
                    } else {
                        funds += amt;
                        done++;
                        System.out.println("Added $" + amt + ", you now have $" + funds + ".");
                    }
                    break; // end of deposit
                case 3:
                    System.out.print("How much are you taking out? $");
                    amt = input.nextInt();
                    if (amt < 1) {
                        System.out.println("That is not a valid amount.");
                    } else if (amt % 20 != 0) {
                        System.out.println("Sorry, multiples of $20 only.");
                    } else if (funds < amt + 2) {
                        System.out.println("You don't have enough money.");
                    } else {
                        funds -= amt + 2;
                        done++;
                        System.out.println("Here is your $" + amt + " (fee $2), you now have $" + funds + ".");
                    }
                    break;
                case 4:
                    break;
                default:
                    System.out.println("That is not a valid option.");
            }
        } while (option != 4);
        System.out.println("You made " + done + " transaction(s) and finished with $" + funds + ".");
        System.out.println("Have a nice day!");
    }
}
