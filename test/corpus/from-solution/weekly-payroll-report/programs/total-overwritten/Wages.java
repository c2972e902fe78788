import java.util.Scanner;

public class Wages {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("PAYROLL PROGRAM");
        System.out.print("Employees to process: ");
        int amount = s.nextInt();
        String report = "Name\tHours\tGross\tTax\tNet\n";
        double allGross = 0, allNet = 0;
        int otCount = 0;
        for (int x = 0; x < amount; x++) {
            System.out.print("Employee name: ");
            String name = s.next();
            System.out.print("Hours for " + name + ": ");
            int h = s.nextInt();
            while (h > 60 || h < 0) {
                System.out.print("Not valid. Hours for " + name + ": ");
                h = s.nextInt();
            }
            System.out.print("Pay rate: $");
            double r = s.nextDouble();
            double gross = h * r;
            if (h > 40) {
                gross += (h - 40) * r * 0.5;
                otCount++;
            }
            double net = gross * 0.8;
            allGross += gross;
            allNet =+ net;
            report += String.format("%s\t%d\t$%.2f\t$%.2f\t$%.2f\n", name, h, gross, gross - net, net);
        }
        System.out.println("\n" + report);
        System.out.printf("Gross total: $%.2f\n", allGross);
        System.out.printf("Net total: $%.2f\n", allNet);
        System.out.println("Number with overtime: " + otCount);
    }
}
