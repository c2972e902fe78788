import java.util.Scanner;

/** Prints a loan's repayment table. All money is kept in whole cents. */
public class LoanSchedule {
    private static final Scanner IN = new Scanner(System.in);

    private static double read(String prompt, double low, double high, String error) {
        while (true) {
            System.out.print(prompt);
            double value = Double.parseDouble(IN.nextLine().trim());
            if (value >= low && value <= high) {
                return value;
            }
            System.out.println(error);
        }
    }

    private static long wholeCents(double cents) {
        return (long) Math.floor(cents + 0.5000001);
    }

    public static void main(String[] args) {
        System.out.println("Loan Repayment Schedule");
        double amount = read("Loan amount: ", 100, Double.MAX_VALUE, "The amount must be at least 100.");
        double r = read("Annual interest rate (%): ", 0, 30, "The rate must be from 0 to 30.") / 1200;
        int months = (int) read("Number of months: ", 2, 24, "The months must be from 2 to 24.");

        long balance = wholeCents(amount * 100);
        long payment = wholeCents(r == 0 ? (double) balance / months : balance * r / (1 - Math.pow(1 + r, -months)));
        System.out.printf("Monthly payment: $%.2f%n", payment / 100.0);
        System.out.printf("%5s %10s %10s %10s %10s%n", "Month", "Payment", "Interest", "Principal", "Balance");

        long totalPaid = 0;
        long totalInterest = 0;
        for (int month = 1; month <= months; month++) {
            long interest = wholeCents(balance * r);
            long paid = month == months ? balance + interest : payment;
            long principal = paid - interest;
            balance -= principal;
            totalPaid += paid;
            totalInterest += interest;
            System.out.printf("%5d %10.2f %10.2f %10.2f %10.2f%n",
                    month, paid / 100.0, interest / 100.0, principal / 100.0, balance / 100.0);
        }
        System.out.printf("Total paid: $%.2f%n", totalPaid / 100.0);
        System.out.printf("Total interest: $%.2f%n", totalInterest / 100.0);
    }
}
