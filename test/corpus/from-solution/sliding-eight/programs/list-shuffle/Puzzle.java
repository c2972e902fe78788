import java.util.*;
public class Puzzle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> goal = Arrays.asList(1,2,3,4,5,6,7,8,0);
        List<Integer> b = new ArrayList<>(goal);
        while (b.equals(goal)) Collections.shuffle(b);
        int moves = 0;
        while (true) {
            for (int i = 0; i < 9; i++) {
                System.out.print(b.get(i) == 0 ? "_" : "" + b.get(i));
                System.out.print(i % 3 == 2 ? "\n" : " ");
            }
            if (b.equals(goal)) { System.out.println("Solved!"); break; }
            System.out.print("Tile to slide (0 to quit): ");
            int t = in.nextInt();
            if (t == 0) break;
            int p = b.indexOf(t), g = b.indexOf(0);
            if (Math.abs(p-g) == 3 || (Math.abs(p-g) == 1 && p/3 == g/3)) {
                Collections.swap(b, p, g);
                moves++;
            } else System.out.println("That tile cannot move.");
        }
        int ok = 0;
        for (int i = 0; i < 8; i++) if (b.get(i) == i+1) ok++;
        System.out.println("Moves: " + moves);
        System.out.println("Tiles in place: " + ok);
    }
}
