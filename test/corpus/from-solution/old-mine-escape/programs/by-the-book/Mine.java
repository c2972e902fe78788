import java.util.*;
public class Mine {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        String[] names = {"cave", "tunnel", "gate room"};
        int room = 1, oil = 8, digs = 0;
        boolean key = false, out = false;
        while (oil > 0 && !out) {
            System.out.println("You are in the " + names[room] + ". Oil: " + oil);
            System.out.print("Command: ");
            String c = in.nextLine().toLowerCase();
            if (c.equals("west")) {
                if (room == 0) System.out.println("A wall blocks the way."); else room--;
            } else if (c.equals("east")) {
                if (room < 2) room++;
                else if (key) out = true;
                else System.out.println("The gate is locked.");
            } else if (c.equals("dig")) {
                digs++;
                if (room == 0 && !key && r.nextBoolean()) { key = true; System.out.println("You found the key!"); }
                else System.out.println("You find nothing.");
            } else { System.out.println("Unknown command."); continue; }
            oil--;
        }
        System.out.println(out ? "You escaped!" : "Your lamp goes out.");
        System.out.println("Digs: " + digs);
    }
}
