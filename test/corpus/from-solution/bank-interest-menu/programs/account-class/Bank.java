import java.util.Scanner;

class Account {
    double balance = 1000;
    void deposit(double a) { balance += a; }
    boolean withdraw(double a) {
        if (a > balance) return false;
        balance -= a;
        return true;
    }
    double addInterest() {
        double i = balance * 0.05;
        balance += i;
        return i;
    }
}

public class Bank {
    static String money(double d) { return String.format("$%,.2f", d); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Account acct = new Account();
        int c;
        do {
            System.out.print("\n=== BANK MENU ===\n1. Deposit\n2. Withdraw\n3. Interest\n4. Check Balance\n5. Exit\nChoose an option: ");
            c = in.nextInt();
            switch (c) {
                case 1:
                    System.out.print("Enter deposit amount: ");
                    acct.deposit(in.nextDouble());
                    System.out.println("Deposit successful. Your balance is " + money(acct.balance));
                    break;
                case 2:
                    System.out.print("Enter withdrawal amount: ");
                    if (acct.withdraw(in.nextDouble())) System.out.println("Withdrawal successful. Your balance is " + money(acct.balance));
                    else System.out.println("Insufficient balance!");
                    break;
                case 3:
                    System.out.println("You earned " + money(acct.addInterest()) + " in interest.");
                case 4:
                    System.out.println("Your balance is " + money(acct.balance));
                    break;
                case 5:
                    System.out.println("Your final balance is " + money(acct.balance) + ". Thank you!");
                    break;
                default:
                    System.out.println("Invalid option.");
            }
        } while (c != 5);
    }
}
