import java.util.*;

class Employee {
    String name;
    int hours;
    double rate;

    double gross() { return Math.min(hours, 40) * rate + Math.max(0, hours - 40) * rate * 1.5; }
    double tax() { return gross() * 0.2; }
    double net() { return gross() - tax(); }
}

public class PayrollReport {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        List<Employee> list = new ArrayList<>();
        System.out.println("How many employees are there?");
        int size = kb.nextInt();
        for (int i = 1; i <= size; i++) {
            Employee e = new Employee();
            System.out.println("--- Employee #" + i + " ---");
            System.out.println("Enter name:");
            e.name = kb.next();
            while (true) {
                System.out.println("Enter hours (0-60):");
                e.hours = kb.nextInt();
                if (e.hours >= 0 && e.hours <= 60) break;
                System.out.println("Error: " + e.hours + " is out of range.");
            }
            System.out.println("Enter pay rate:");
            e.rate = kb.nextDouble();
            list.add(e);
        }
        String bar = "=".repeat(66);
        System.out.println(bar);
        System.out.printf("| %-10s | %5s | %6s | %9s | %8s | %9s |%n", "NAME", "HOURS", "RATE", "GROSS", "TAX", "NET");
        System.out.println(bar);
        double g = 0, n = 0;
        int ot = 0;
        for (Employee e : list) {
            System.out.printf("| %-10s | %5d | %6.2f | %9.2f | %8.2f | %9.2f |%n", e.name, e.hours, e.rate, e.gross(), e.tax(), e.net());
            g += e.gross();
            n += e.net();
            if (e.hours > 40) ot++;
        }
        System.out.println(bar);
        System.out.printf("Gross payroll....: %.2f%nNet payroll......: %.2f%nOvertime workers.: %d%n", g, n, ot);
    }
}
