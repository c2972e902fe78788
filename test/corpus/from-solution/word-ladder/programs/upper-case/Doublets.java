import java.util.*;
public class Doublets {
    static boolean oneApart(String a, String b) {
        int same = 0;
        for (int i = 0; i < 3; i++) if (a.charAt(i) == b.charAt(i)) same++;
        return same == 2;
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        List<String> ok = Arrays.asList("CAT COT COG DOG DOT HAT HOT HOG".split(" "));
        int r = (int) (Math.random() * 3);
        String at = r == 0 ? "CAT" : r == 1 ? "HAT" : "DOT", end = r == 0 ? "DOG" : r == 1 ? "COT" : "HOG";
        ArrayList<String> rungs = new ArrayList<>();
        rungs.add(at);
        System.out.println("Get from " + at + " to " + end + "!");
        int left = 8;
        while (left > 0 && !at.equals(end)) {
            System.out.println("You are at " + at + " (" + left + " tries left). Enter a word:");
            String w = kb.nextLine().trim().toUpperCase();
            left--;
            if (!ok.contains(w)) System.out.println("I don't know " + w);
            else if (!oneApart(w, at)) System.out.println(w + " is not one letter away");
            else { at = w; rungs.add(w); System.out.println("Good move."); }
        }
        System.out.println(at.equals(end) ? "YOU WON" : "YOU LOST");
        System.out.println("Your ladder was " + rungs + " with " + (rungs.size() - 1) + " steps");
    }
}
