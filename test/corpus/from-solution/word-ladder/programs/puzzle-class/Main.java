import java.util.*;
class Puzzle {
    String now, goal, trail;
    int steps;
    Puzzle(String a, String b) { now = a; goal = b; trail = a; }
    boolean solved() { return now.equals(goal); }
    String play(String w) {
        if (!" cat cot cog dog dot hat hot hog ".contains(" " + w + " ")) return "Rejected: no such word.";
        int d = 0;
        for (int i = 0; i < w.length(); i++) if (w.charAt(i) != now.charAt(i)) d++;
        if (d != 1) return "Rejected: one letter must change.";
        now = w;
        trail += ", " + w;
        steps++;
        return "Accepted.";
    }
}
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Puzzle> all = Arrays.asList(new Puzzle("cat", "dog"), new Puzzle("hat", "cot"), new Puzzle("dot", "hog"));
        Collections.shuffle(all);
        Puzzle p = all.get(0);
        System.out.println("Can you make \"" + p.goal + "\" out of \"" + p.now + "\"?");
        for (int i = 0; i < 8 && !p.solved(); i++) {
            System.out.print("\nWord is " + p.now + "\nChange it to: ");
            System.out.println(p.play(input.next().toLowerCase()));
        }
        System.out.println(p.solved() ? "Puzzle solved." : "Puzzle not solved in time.");
        System.out.println("Words: " + p.trail + "\nStep count: " + p.steps + "\nBye!");
    }
}
