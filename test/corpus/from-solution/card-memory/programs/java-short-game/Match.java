import java.util.*;
public class Match {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        List<String> d = Arrays.asList("J", "J", "Q", "Q", "K", "K");
        Collections.shuffle(d);
        boolean[] m = new boolean[6];
        int p = 0, used = 0;
        for (int t = 1; t < 12 && p < 3; t++) {
            used = t;
            System.out.println("Turn number " + t);
            for (int i = 0; i < 6; i++) System.out.print(m[i] ? d.get(i) + " " : "? ");
            System.out.print("\nCard A: ");
            int a = s.nextInt() - 1;
            System.out.print("Card B: ");
            int b = s.nextInt() - 1;
            if (a == b || m[a] || m[b]) { System.out.println("Not a valid pick"); continue; }
            System.out.println(d.get(a) + " and " + d.get(b));
            if (d.get(a).equals(d.get(b))) { m[a] = true; m[a] = true; p++; System.out.println("Yes, a match"); }
            else System.out.println("Not a match");
        }
        System.out.println(p == 3 ? "You won. Turns: " + used : "You lost. Pairs: " + p);
        System.out.println("Deck: " + String.join(" ", d));
    }
}
