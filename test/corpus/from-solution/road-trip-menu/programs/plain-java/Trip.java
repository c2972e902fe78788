import java.util.Scanner;
public class Trip {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int range = 150, km = 0, choice;
        double spent = 0;
        do {
            System.out.print("1. Drive\n2. Refuel\n3. Dashboard\n4. Quit\nChoice: ");
            choice = in.nextInt();
            switch (choice) {
                case 1:
                    System.out.print("Distance in km: ");
                    int d = in.nextInt();
                    if (d > range) System.out.println("Not enough fuel.");
                    else { range -= d; km += d; System.out.printf("Fuel left: %.1f litres%n", range / 10.0); }
                    break;
                case 2:
                    System.out.print("Litres to add: ");
                    int l = in.nextInt();
                    if (range + l * 10 > 400) System.out.println("That will not fit.");
                    else { range += l * 10; spent += l * 1.5; System.out.printf("Cost: $%.2f%n", l * 1.5); }
                    break;
                case 3:
                    System.out.printf("Odometer: %d km%nFuel: %.1f litres%n", km, range / 10.0);
                    break;
                case 4:
                    System.out.printf("Total distance: %d km%nTotal spent: $%.2f%n", km, spent);
                    break;
                default:
                    System.out.println("Invalid choice.");
            }
        } while (choice != 4);
    }
}
