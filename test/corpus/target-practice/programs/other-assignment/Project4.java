// Partner A and Partner B
// Project 4: bank account
import java.util.Scanner;

public class Project4 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double balance = 0;
        System.out.println("Project 4 - Savings Account");
        while (true) {
            System.out.print("Action (deposit, withdraw, done)? ");
            String action = in.next();
            if (action.equals("done")) break;
            if (action.equals("deposit") || action.equals("withdraw")) {
                System.out.print("Amount? ");
                double amount = in.nextDouble();
                balance += action.equals("deposit") ? amount : -amount;
            } else {
                System.out.println("Please choose one of the three.");
            }
            System.out.printf("Balance: $%.2f%n", balance);
        }
    }
}
