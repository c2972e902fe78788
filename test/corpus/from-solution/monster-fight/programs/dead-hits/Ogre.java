import java.util.*;
public class Ogre {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int h = 50, o = 40;
        do {
            System.out.print("Health: " + h + " Ogre: " + o + "\n(1)Attack (2)Heal (3)Flee ");
            int c = s.nextInt(), d = (int)(Math.random()*12) + 6;
            if (c == 1) { o -= d; System.out.println("You smack it for " + d); }
            else if (c == 2) h = Math.min(50, h + 10);
            else { System.out.println("You ran off"); return; }
            d = (int)(Math.random()*7) + 4; h -= d;
            System.out.println("Ogre smashes for " + d);
        } while (h > 0 && o > 0);
        System.out.println(h <= 0 ? "You died" : "You won");
    }
}
