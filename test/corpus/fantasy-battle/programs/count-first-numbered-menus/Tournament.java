import java.util.Scanner;
public class Tournament {
    static Scanner in = new Scanner(System.in);
    static int number(String q, int lo, int hi) {
        while (true) {
            System.out.print(q);
            String s = in.next();
            if (s.matches("\\d{1,6}") && Integer.parseInt(s) >= lo && Integer.parseInt(s) <= hi) return Integer.parseInt(s);
            System.out.println("That is not a valid choice.");
        }
    }
    public static void main(String[] args) {
        int alive = number("How many players? ", 1, 999999);
        Creature[] c = new Creature[alive];
        for (int i = 0; i < c.length; i++) {
            System.out.print("Enter the name of player " + (i + 1) + ": ");
            c[i] = new Creature(in.next(), number("1. Balrog\n2. Cyberdemon\n3. Elf\n4. Human\nChoose a species: ", 1, 4));
        }
        for (int i = 0; alive > 1; i = (i + 1) % c.length) {
            if (c[i] == null) continue;
            for (Creature x : c) if (x != null) System.out.println(x.status());
            int act = number(c[i].getName() + ", it's your move.\n1. Attack\n2. Pass\n3. Quit\nChoice: ", 1, 3);
            if (act == 3) { System.out.println(c[i].getName() + " forfeits."); c[i] = null; alive--; }
            if (act != 1) continue;
            int t = -1;
            while (t < 0) {
                System.out.print("Name of the player to attack: ");
                String w = in.next();
                for (int j = 0; j < c.length; j++) if (j != i && c[j] != null && c[j].getName().equals(w)) t = j;
            }
            int d = c[i].getDamage();
            c[t].hurt(d);
            System.out.println(c[t].getName() + " takes " + d + " damage from " + c[i].getName() + ".");
            if (c[t].getStrength() == 0) { System.out.println(c[t].getName() + " is eliminated."); c[t] = null; alive--; }
        }
        for (Creature x : c) if (x != null) System.out.println("Congratulations " + x.getName() + ", you are the champion!");
    }
}
