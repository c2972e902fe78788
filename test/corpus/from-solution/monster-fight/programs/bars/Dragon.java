import java.util.*;
public class Dragon {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in); Random r = new Random();
        int me = 50, d = 40;
        while (true) {
            System.out.println("Dragon " + "#".repeat(d/5) + " " + d + "\nYou    " + "#".repeat(me/5) + " " + me);
            if (me < 15) System.out.println("Heal or you might die!");
            System.out.println("1=attack 2=heal 3=flee");
            String c = s.nextLine().trim();
            if (c.equals("3")) { System.out.println("You flee the cave"); break; }
            if (c.equals("1")) { int x = r.nextInt(6, 13); d -= x; System.out.println("Sword does " + x); }
            else if (c.equals("2")) { int h = Math.min(10, 50 - me); me += h; System.out.println("Healed " + h); }
            else { System.out.println("huh?"); continue; }
            if (d < 1) { System.out.println("Dragon slain, you win"); break; }
            int f = r.nextInt(4, 11); me -= f;
            System.out.println("Fire burns you for " + f);
            if (me < 1) { System.out.println("You died. Crispy."); break; }
        }
    }
}
