import java.util.Scanner;

public class Loan {
    public static double round(double x) {
        return Math.floor(x * 100 + 0.5000001) / 100;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Loan Repayment Schedule");

        System.out.print("Loan amount: ");
        double loan = scan.nextDouble();
        while (loan < 100) {
            System.out.println("The amount must be at least 100.");
            System.out.print("Loan amount: ");
            loan = scan.nextDouble();
        }
        System.out.print("Annual interest rate (%): ");
        double rate = scan.nextDouble();
        while (rate < 0 || rate > 30) {
            System.out.println("The rate must be from 0 to 30.");
            System.out.print("Annual interest rate (%): ");
            rate = scan.nextDouble();
        }
        System.out.print("Number of months: ");
        int n = scan.nextInt();
        while (n < 2 || n > 24) {
            System.out.println("The months must be from 2 to 24.");
            System.out.print("Number of months: ");
            n = scan.nextInt();
        }

        double r = rate / 1200;
        double pay;
        if (rate == 0) {
            pay = round(loan / n);
        } else {
            pay = round(loan * r / (1 - Math.pow(1 + r, -n)));
        }
        System.out.printf("Monthly payment: $%.2f\n", pay);
        System.out.println("Month    Payment   Interest  Principal    Balance");

        double left = loan;
        double sum = 0;
        for (int i = 1; i <= n; i++) {
            double interest = round(left * r);
            if (i == n) {
                pay = left + interest;
            }
            left = round(left - (pay - interest));
            sum += pay;
            System.out.printf("%5d%11.2f%11.2f%11.2f%11.2f\n", i, pay, interest, pay - interest, left);
        }
        System.out.printf("Total paid: $%.2f\n", sum);
        System.out.printf("Total interest: $%.2f\n", round(sum - loan));
    }
}
