import java.util.*;

public class Reservation {
    static Scanner keyboard = new Scanner(System.in);
    static boolean[] bus = new boolean[6];

    static int count() {
        int c = 0;
        for (boolean b : bus) if (b) c++;
        return c;
    }

    static int askSeat() {
        System.out.println("Please enter the seat number:");
        int s = keyboard.nextInt();
        if (s >= 1 && s <= 6) return s - 1;
        System.out.println("ERROR: seat must be between 1 and 6");
        return -1;
    }

    static void book() {
        int i = askSeat();
        if (i == -1) return;
        System.out.println(bus[i] ? "That seat is occupied." : "Reservation succesful.");
        bus[i] = true;
    }

    static void cancel() {
        int i = askSeat();
        if (i == -1) return;
        System.out.println(bus[i] ? "Reservation removed." : "That seat has no reservation.");
        bus[i] = false;
    }

    static void list() {
        if (count() == 6) {
            System.out.println("No seats left, the bus is full.");
            return;
        }
        System.out.println("Available:");
        for (int i = 0; i < bus.length; i++)
            if (!bus[i]) System.out.println("  Seat " + (i + 1));
    }

    public static void main(String[] args) {
        int option;
        do {
            System.out.println("===== MAIN MENU =====");
            System.out.println("1) Make reservation\n2) Remove reservation\n3) Available seats\n4) Revenue\n5) Exit");
            System.out.println("Select an option:");
            option = keyboard.nextInt();
            switch (option) {
                case 1: book(); break;
                case 2: cancel(); break;
                case 3: list(); break;
                case 4:
                    System.out.println("Tickets sold = " + count());
                    System.out.println("Revenue = " + String.format("%.2f", count() * 12.5) + " dollars");
                    break;
                case 5: System.out.println("Exiting..."); break;
                default: System.out.println("ERROR: unknown option");
            }
        } while (option != 5);
    }
}
