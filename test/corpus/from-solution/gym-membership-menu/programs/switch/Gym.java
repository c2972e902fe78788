import java.util.Scanner;
public class Gym {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int choice, count = 0;
        double total = 0;
        do {
            System.out.println("1. Adult ($40 a month)\n2. Child ($20 a month)\n3. Senior ($30 a month)\n4. Quit");
            System.out.print("Enter your choice: ");
            choice = in.nextInt();
            double rate = 0;
            switch (choice) {
                case 1: rate = 40; break;
                case 2: rate = 20; break;
                case 3: rate = 30; break;
                case 4: break;
                default: System.out.println("Invalid choice.");
            }
            if (rate > 0) {
                System.out.print("How many months? ");
                int m = in.nextInt();
                if (m < 1 || m > 24) System.out.println("Invalid months.");
                else {
                    double charge = rate * m;
                    if (m >= 12) charge -= charge * 0.10;
                    System.out.printf("Charge: $%.2f%n", charge);
                    total += charge;
                    count++;
                }
            }
        } while (choice != 4);
        System.out.printf("Memberships sold: %d%nTotal: $%.2f%n", count, total);
    }
}
