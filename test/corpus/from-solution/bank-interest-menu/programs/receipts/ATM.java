import java.util.Scanner;

public class ATM {
    public static void main(String[] args) {
        final double RATE = 0.05;
        Scanner kb = new Scanner(System.in);
        double bal = 1000.0;
        System.out.printf("Welcome to the ATM. Opening balance: $%.2f%n", bal);
        while (true) {
            System.out.println("1) deposit 2) withdraw 3) add interest 4) balance 5) quit");
            System.out.println("What would you like to do?");
            int op = kb.nextInt();
            if (op == 1) {
                System.out.println("How much do you want to deposit?");
                double d = kb.nextDouble();
                bal = bal + d;
                System.out.printf("You deposited $%.2f%nYou now have $%.2f%n", d, bal);
            } else if (op == 2) {
                System.out.println("How much do you want to withdraw?");
                double w = kb.nextDouble();
                if (w <= bal) {
                    bal = bal - w;
                    System.out.printf("You withdrew $%.2f%nYou now have $%.2f%n", w, bal);
                } else System.out.printf("Sorry, you only have $%.2f%n", bal);
            } else if (op == 3) {
                double earned = bal * RATE;
                bal = bal + earned;
                System.out.printf("Intrest at 5%%: $%.2f%nYou now have $%.2f%n", earned, bal);
            } else if (op == 4) System.out.printf("You have $%.2f%n", bal);
            else if (op == 5) break;
            else System.out.println("Please pick 1-5.");
        }
        System.out.printf("Closing balance: $%.2f%nGoodbye%n", bal);
    }
}
