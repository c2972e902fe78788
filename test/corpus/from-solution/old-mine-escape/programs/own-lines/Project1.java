import java.util.Scanner;
public class Project1 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int x = 2, used = 0, dug = 0, key = 0;
        while (used < 8 && x != 4) {
            if (x == 1) System.out.println("Your in the cave");
            if (x == 2) System.out.println("Your in the tunel");
            if (x == 3) System.out.println("Your in the gate room");
            System.out.println("Oil remaning: " + (8 - used));
            if (used >= 6) System.out.println("Hurry up, its getting dim!");
            System.out.println("Type west, east or dig");
            String a = kb.next();
            if (a.equalsIgnoreCase("dig")) {
                used++;
                dug++;
                int n = (int) (Math.random() * 100);
                if (x == 1 && key == 0 && n < 50) { System.out.println("You found a key"); key = 1; }
                else System.out.println("You didnt find anything");
            } else if (a.equalsIgnoreCase("east")) {
                used++;
                if (x == 3 && key == 0) System.out.println("The gate wont open");
                else x++;
            } else if (a.equalsIgnoreCase("west")) {
                used++;
                if (x == 1) System.out.println("Theres a wall there");
                else x--;
            } else System.out.println("Thats not a comand");
        }
        if (x == 4) System.out.println("You got out, you win");
        else System.out.println("Your lamp went out, you loose");
        System.out.println("Number of digs was " + dug);
    }
}
