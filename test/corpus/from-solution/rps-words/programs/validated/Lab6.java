import java.util.Scanner;
public class Lab6 {
    static Scanner in = new Scanner(System.in);
    static String get(String ok) {
        System.out.print("Type " + ok + ": ");
        String s = in.nextLine().trim().toLowerCase();
        if (s.matches(ok)) return s;
        System.out.println("Invalid input");
        return get(ok);
    }
    public static void main(String[] args) {
        String[] m = {"rock", "scissors", "paper"};
        int games = 0;
        do {
            System.out.println("** Game " + ++games + " **");
            String p = get("rock|paper|scissors");
            int c = (int)(Math.random() * 3);
            System.out.println("Computer: " + m[c]);
            if (p.equals(m[c])) System.out.println("No winner, tie game");
            else if (p.equals(m[(c + 1) % 3])) System.out.println("Winner: Computer");
            else System.out.println("Winner: Player");
            System.out.println("Play again?");
        } while (get("yes|no").equals("yes"));
        System.out.println("Games played: " + games);
    }
}
