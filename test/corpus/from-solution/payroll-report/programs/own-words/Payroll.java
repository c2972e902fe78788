import java.util.ArrayList;
import java.util.Scanner;

class Worker {
    String name;
    int hours;
    double rate;

    double basePay() { return Math.min(hours, 40) * rate; }
    double extraPay() { return Math.max(hours - 40, 0) * rate * 1.5; }
}

public class Payroll {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("*** ACME Paycheck Calculator ***");
        int size;
        while (true) {
            System.out.print("Number of workers (1-6): ");
            size = kb.nextInt();
            if (size >= 1 && size <= 6) break;
            System.out.println("That is out of range, try again.");
        }
        ArrayList<Worker> staff = new ArrayList<>();
        for (int i = 1; i <= size; i++) {
            Worker w = new Worker();
            System.out.println("\n-- Worker #" + i + " --");
            System.out.print("What is their name? ");
            w.name = kb.next();
            while (true) {
                System.out.print("How many hours did " + w.name + " work? ");
                w.hours = kb.nextInt();
                if (w.hours >= 0 && w.hours <= 80) break;
                System.out.println("Hours must be between 0 and 80.");
            }
            System.out.print("Pay per hour: $");
            w.rate = kb.nextDouble();
            staff.add(w);
        }
        int hrs = 0, busy = 0;
        double base = 0, extra = 0;
        System.out.println("\nWORKER     | HRS | WAGE | BASE PAY | OT PAY | GROSS");
        for (Worker w : staff) {
            System.out.printf("%-10s | %3d | $%.2f | $%.2f | $%.2f | $%.2f%n", w.name, w.hours, w.rate,
                    w.basePay(), w.extraPay(), w.basePay() + w.extraPay());
            hrs += w.hours;
            base += w.basePay();
            extra += w.extraPay();
            if (w.hours > 40) busy++;
        }
        System.out.printf("TOTALS     | %3d |        | $%.2f | $%.2f | $%.2f%n", hrs, base, extra, base + extra);
        System.out.println(busy + " worker(s) did overtime this week.");
        System.out.println("Have a nice day!");
    }
}
