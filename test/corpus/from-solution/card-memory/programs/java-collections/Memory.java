import java.util.*;
public class Memory {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<String> d = Arrays.asList("J", "Q", "K", "J", "Q", "K");
        Collections.shuffle(d);
        boolean[] up = new boolean[6];
        int t = 0, p = 0;
        System.out.println("################\n# MEMORY MATCH #\n################");
        while (p < 3 && t < 12) {
            System.out.println("TURN " + (++t));
            System.out.println(" 1  2  3  4  5  6");
            for (int i = 0; i < 6; i++) System.out.print("[" + (up[i] ? d.get(i) : " ") + "]");
            System.out.println("\nEnter first card:");
            int a = sc.nextInt() - 1;
            System.out.println("Enter second card:");
            int b = sc.nextInt() - 1;
            if (a == b || up[a] || up[b]) System.out.println("ERROR: can't flip those.");
            else {
                System.out.println("Flipped: " + d.get(a) + " " + d.get(b));
                if (d.get(a).equals(d.get(b))) { up[a] = up[b] = true; p++; System.out.println("MATCH"); }
                else System.out.println("MISS");
            }
            System.out.println("Pairs so far: " + p);
        }
        System.out.println(p == 3 ? "YOU WIN - " + t + " turns" : "YOU LOSE - " + p + " pair(s)");
        System.out.println("Solution: " + d);
    }
}
