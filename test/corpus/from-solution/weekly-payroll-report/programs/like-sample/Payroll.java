import java.util.Scanner;

public class Payroll {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Weekly Payroll");
        System.out.print("Number of employees: ");
        int n = input.nextInt();
        String[] names = new String[n];
        int[] hours = new int[n];
        double[] rates = new double[n];
        for (int i = 0; i < n; i++) {
            System.out.print("Name of employee " + (i + 1) + ": ");
            names[i] = input.next();
            System.out.print("Hours worked: ");
            hours[i] = input.nextInt();
            while (hours[i] < 0 || hours[i] > 60) {
                System.out.println("Hours must be from 0 to 60.");
                System.out.print("Hours worked: ");
                hours[i] = input.nextInt();
            }
            System.out.print("Hourly rate: ");
            rates[i] = input.nextDouble();
        }
        double totalGross = 0, totalNet = 0;
        int overtime = 0;
        System.out.println("\nName        Hours     Gross       Tax       Net");
        for (int i = 0; i < n; i++) {
            double gross = hours[i] * rates[i];
            if (hours[i] > 40) {
                gross = 40 * rates[i] + (hours[i] - 40) * rates[i] * 1.5;
                overtime++;
            }
            double tax = gross * 0.20;
            totalGross += gross;
            totalNet += gross - tax;
            System.out.printf("%-12s%5d%10.2f%10.2f%10.2f%n", names[i], hours[i], gross, tax, gross - tax);
        }
        System.out.printf("%nTotal gross pay: $%.2f%n", totalGross);
        System.out.printf("Total net pay: $%.2f%n", totalNet);
        System.out.println("Employees with overtime: " + overtime);
    }
}
