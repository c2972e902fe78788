import java.util.Scanner;
class Room {
    String guest;
    int nights, rate;
    double bill() { return rate * (nights >= 7 ? nights - 1 : nights); }
}
public class Hotel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Room[] rooms = new Room[6];
        for (int i = 1; i < 6; i++) { rooms[i] = new Room(); rooms[i].rate = i > 3 ? 120 : 80; }
        double revenue = 0;
        while (true) {
            System.out.print("\n=== GRAND HOTEL ===\n1. Check in\n2. Check out\n3. Show rooms\n4. Exit\nSelect an option: ");
            int op = in.nextInt();
            if (op == 4) break;
            if (op < 1 || op > 4) { System.out.println("That is not an option."); continue; }
            if (op == 3) {
                for (int i = 1; i < 6; i++) System.out.println("#" + i + " - " + (rooms[i].guest == null ? "available" : rooms[i].guest));
                continue;
            }
            System.out.print("Room number (1-5): ");
            int n = in.nextInt();
            if (n < 1 || n > 5) { System.out.println("Room " + n + " does not exist."); continue; }
            Room r = rooms[n];
            if (op == 1 && r.guest != null) System.out.println("Sorry, already taken.");
            else if (op == 1) {
                System.out.print("Name of guest: "); r.guest = in.next();
                System.out.print("Length of stay: "); r.nights = in.nextInt();
                System.out.println(r.guest + " is now in room " + n + ".");
            } else if (r.guest == null) System.out.println("Nobody is staying there.");
            else {
                System.out.printf("RECEIPT%nGuest: %s%nNights: %d%nAmount due: $%.2f%n", r.guest, r.nights, r.bill());
                revenue += r.bill();
                r.guest = null;
            }
        }
        System.out.printf("Revenue today: $%.2f%nGoodbye!%n", revenue);
    }
}
