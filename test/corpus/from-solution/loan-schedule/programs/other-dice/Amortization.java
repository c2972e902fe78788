import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Scanner;

public class Amortization {
    static Scanner input = new Scanner(System.in);

    static BigDecimal get(String label, double min, double max, String complaint) {
        System.out.print(label + ": ");
        BigDecimal v = new BigDecimal(input.next());
        if (v.doubleValue() < min || v.doubleValue() > max) {
            System.out.println(complaint);
            return get(label, min, max, complaint);
        }
        return v;
    }

    static BigDecimal payment(BigDecimal amount, double r, int n) {
        if (r == 0) return amount.divide(new BigDecimal(n), 2, RoundingMode.HALF_UP);
        double exact = amount.doubleValue() * r / (1 - Math.pow(1 + r, -n));
        return BigDecimal.valueOf(Math.floor(exact * 100 + 0.5000001) / 100);
    }

    public static void main(String[] args) {
        BigDecimal amount = get("Loan amount", 100, Double.POSITIVE_INFINITY, "The amount must be at least 100.");
        BigDecimal rate = get("Annual interest rate (%)", 0, 30, "The rate must be from 0 to 30.");
        int n = get("Number of months", 2, 24, "The months must be from 2 to 24.").intValue();
        BigDecimal regular = payment(amount, rate.doubleValue() / 1200, n);

        ArrayList<BigDecimal[]> rows = new ArrayList<>();
        BigDecimal balance = amount;
        for (int toGo = n; toGo > 0; toGo--) {
            BigDecimal interest = balance.multiply(rate).divide(new BigDecimal(1200), 2, RoundingMode.HALF_UP);
            BigDecimal paid = toGo == 1 ? balance.add(interest) : regular;
            balance = balance.add(interest).subtract(paid);
            rows.add(new BigDecimal[] {paid, interest, paid.subtract(interest), balance});
        }

        System.out.printf("%nMonthly payment: $%,.2f%n%n", regular);
        System.out.printf("%-7s%-13s%-13s%-13s%s%n", "Month", "Payment", "Interest", "Principal", "Balance");
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < rows.size(); i++) {
            BigDecimal[] row = rows.get(i);
            System.out.printf("%-7d%-,13.2f%-,13.2f%-,13.2f%,.2f%n", i + 1, row[0], row[1], row[2], row[3]);
            total = total.add(row[0]);
        }
        System.out.printf("%nTotal paid:     $%,.2f%n", total);
        System.out.printf("Total interest: $%,.2f%n", total.subtract(amount));
    }
}
