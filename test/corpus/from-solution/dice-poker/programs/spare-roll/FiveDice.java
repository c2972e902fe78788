import java.util.*;

public class FiveDice {
    static Random gen = new Random();

    static List<Integer> rollFive() {
        List<Integer> l = new ArrayList<>();
        while (l.size() < 5) l.add(1 + gen.nextInt(6));
        return l;
    }

    static void print(List<Integer> l) {
        System.out.println("Position: 1 2 3 4 5");
        System.out.print("Value:   ");
        for (int v : l) System.out.print(" " + v);
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Integer> hand = rollFive();
        print(hand);
        String[] words = {};
        int bad = 1;
        while (bad > 0) {
            System.out.print("Dice to change (0 = none)? ");
            words = input.nextLine().trim().split("\\s+");
            bad = 0;
            for (String w : words) {
                int p = Integer.parseInt(w);
                if (p > 5 || p < 0 || (p == 0 && words.length > 1)) bad++;
            }
            if (bad > 0) System.out.println("Out of range, try again.");
        }
        List<Integer> fresh = rollFive();
        for (String w : words) {
            int p = Integer.parseInt(w) - 1;
            if (p >= 0) hand.set(p, fresh.get(p));
        }
        print(hand);
        int kinds = new HashSet<>(hand).size();
        int top = 0;
        for (int v : hand) top = Math.max(top, Collections.frequency(hand, v));
        String name;
        if (kinds == 1) name = "FIVE OF A KIND";
        else if (kinds == 2) name = top == 4 ? "FOUR OF A KIND" : "FULL HOUSE";
        else if (kinds == 3) name = top == 3 ? "THREE OF A KIND" : "TWO PAIR";
        else if (kinds == 4) name = "ONE PAIR";
        else name = hand.contains(1) && hand.contains(6) ? "NOTHING" : "STRAIGHT";
        System.out.println("Your hand is " + name);
    }
}
