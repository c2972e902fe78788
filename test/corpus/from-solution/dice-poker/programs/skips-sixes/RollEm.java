import java.util.*;

public class RollEm {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random rng = new Random();
        int[] vals = new int[5];
        for (int i = 0; i < vals.length; i++) vals[i] = rng.nextInt(6) + 1;
        System.out.println("Roll 'em! " + Arrays.toString(vals));
        Set<Integer> want = new HashSet<>();
        while (true) {
            System.out.print("Pick dice to reroll: ");
            want.clear();
            for (String s : console.nextLine().trim().split("\\s+")) want.add(Integer.parseInt(s));
            if (want.size() == 1 && want.contains(0)) break;
            if (Collections.min(want) >= 1 && Collections.max(want) <= 6) break;
            System.out.println("Not a valid die.");
        }
        for (int p = 1; p < vals.length; p++) {
            if (want.contains(p)) vals[p - 1] = rng.nextInt(6) + 1;
        }
        System.out.println("After reroll: " + Arrays.toString(vals));
        int best = 0, second = 0;
        for (int face = 1; face < 6; face++) {
            int c = 0;
            for (int v : vals) if (v == face) c++;
            if (c > best) {
                second = best;
                best = c;
            } else if (c > second) second = c;
        }
        Arrays.sort(vals);
        boolean run = true;
        for (int i = 1; i < 5; i++) if (vals[i] != vals[i - 1] + 1) run = false;
        String msg = "Nothing";
        if (best == 2) msg = second == 2 ? "Two pair" : "One pair";
        if (best == 3) msg = second == 2 ? "Full house" : "Three of a kind";
        if (run) msg = "Straight";
        if (best == 4) msg = "Four of a kind";
        if (best == 5) msg = "Five of a kind";
        System.out.println("You scored: " + msg);
    }
}
