import java.util.*;

public class GoFish {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Integer> pool = new ArrayList<>(), me = new ArrayList<>(), cpu = new ArrayList<>();
        for (int s = 0; s < 4; s++) for (int r = 1; r <= 6; r++) pool.add(r);
        Collections.shuffle(pool);
        for (int i = 0; i < 5; i++) {
            me.add(pool.remove(0));
            cpu.add(pool.remove(0));
        }
        for (int t = 1; t <= 4; t++) {
            Collections.sort(me);
            System.out.println("\nTurn " + t + " of 4");
            System.out.println("You are holding " + me);
            System.out.print("Ask for: ");
            int want = scan.nextInt();
            while (!me.contains(want)) {
                System.out.print("You don't have any of those. Ask for: ");
                want = scan.nextInt();
            }
            int got = 0;
            while (cpu.contains(want)) {
                cpu.remove(Integer.valueOf(want));
                me.add(want);
                got++;
            }
            if (got > 0) System.out.println("You recieve " + got + " card(s) from the computer");
            else {
                int c = pool.remove(0);
                me.add(c);
                System.out.println("GO FISH! You picked up a " + c);
            }
        }
        Collections.sort(me);
        int pairs = 0;
        for (int r = 1; r <= 6; r++) pairs += Collections.frequency(me, r) / 2;
        System.out.println("\nYou ended with " + me);
        System.out.println("That makes " + pairs + " pairs.");
    }
}
