import java.util.*;
public class Slots {
    enum Pic { CHERRY, LEMON, BELL, STAR }
    static Random gen = new Random();
    static Pic one() { return Pic.values()[gen.nextInt(Pic.values().length)]; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] noise = {"*clunk*", "*whirrr*", "*ding ding*"};
        int c = 10;
        while (true) {
            c -= 3;
            System.out.println(noise[gen.nextInt(3)]);
            Pic[] p = {one(), one(), one()};
            System.out.println(Arrays.toString(p));
            System.out.print("Free respin! Pick reel 1-3 or 0 to skip: ");
            int i = Integer.parseInt(in.nextLine().trim());
            if (i > 0) { p[i - 1] = one(); System.out.println(Arrays.toString(p)); }
            int k = new HashSet<>(Arrays.asList(p)).size();
            if (k == 1) { c += 9; System.out.print("Three of a kind pays 9. "); }
            else if (k == 2) { c += 2; System.out.print("A pair pays 2. "); }
            else System.out.print("No match. ");
            System.out.println("Credits: " + c);
            if (c < 3) { System.out.println("Not enough credits to go on."); break; }
            System.out.print("Another go (Y/N)? ");
            if (!in.nextLine().trim().equalsIgnoreCase("Y")) break;
        }
        System.out.println("You walk away with " + c + " credits.");
        if (c > 10) System.out.println("You made a profit!");
    }
}
