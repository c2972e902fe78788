import java.util.*;

public class Ladder {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> words = List.of("cat", "cot", "cog", "dog", "dot", "hat", "hot", "hog");
        String[][] puzzles = {{"cat", "dog"}, {"hat", "cot"}, {"dot", "hog"}};
        String[] puzzle = puzzles[new Random().nextInt(3)];
        String current = puzzle[0], ladder = current;
        int steps = 0;
        System.out.println("Word Ladder");
        System.out.println("Turn " + current + " into " + puzzle[1] + ".");
        for (int tries = 0; tries < 8 && !current.equals(puzzle[1]); tries++) {
            System.out.println("Current word: " + current);
            System.out.print("Next word: ");
            String word = in.next().toLowerCase();
            if (!words.contains(word)) {
                System.out.println("That is not in the dictionary.");
                continue;
            }
            int changed = 0;
            for (int i = 0; i < 3; i++) if (word.charAt(i) != current.charAt(i)) changed++;
            if (changed != 1) {
                System.out.println("Change exactly one letter.");
                continue;
            }
            current = word;
            ladder += " -> " + word;
            steps++;
        }
        System.out.println(current.equals(puzzle[1]) ? "You reached the goal!" : "You are out of tries.");
        System.out.println("Ladder: " + ladder);
        System.out.println("Steps: " + steps);
    }
}
