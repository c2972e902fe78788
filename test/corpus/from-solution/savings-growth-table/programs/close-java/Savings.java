import java.text.NumberFormat;
import java.util.Locale;
import java.util.Scanner;

public class Savings {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        NumberFormat usd = NumberFormat.getCurrencyInstance(Locale.US);
        System.out.print("Starting deposit: ");
        double deposit = input.nextDouble();
        System.out.print("Yearly interest rate (percent): ");
        double rate = input.nextDouble();
        System.out.print("Number of years: ");
        int years = input.nextInt();

        System.out.printf("%n%4s%18s%20s%n", "Year", "Interest", "Balance");
        double balance = deposit;
        for (int year = 1; year <= years; year++) {
            double interest = balance * rate / 100;
            balance += interest;
            System.out.printf("%4d%18s%20s%n", year, usd.format(interest), usd.format(balance));
        }
        System.out.println();
        System.out.println("Final balance: " + usd.format(balance));
        System.out.println("Total interest: " + usd.format(balance - deposit));
    }
}
