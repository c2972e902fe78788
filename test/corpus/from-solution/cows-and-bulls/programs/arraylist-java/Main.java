import java.util.*;

public class Main {
	static Scanner sc = new Scanner(System.in);

	static ArrayList<Integer> ask() {
		System.out.println("Please make a guess");
		String s = sc.nextLine();
		ArrayList<Integer> l = new ArrayList<>();
		for (char c : s.toCharArray()) l.add(c - '0');
		if (l.size() != 4 || new HashSet<>(l).size() != 4) {
			System.out.println(s + " is not a valid guess!!");
			return ask();
		}
		return l;
	}

	public static void main(String[] args) {
		List<Integer> all = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6));
		Collections.shuffle(all);
		List<Integer> code = all.subList(0, 4);
		System.out.println("Welcome to my game. Bulls are in the right place, cows are'nt.");
		int tries = 0, bulls = 0;
		do {
			ArrayList<Integer> g = ask();
			tries++;
			bulls = 0;
			int cows = 0;
			for (int i = 0; i < 4; i++) {
				if (g.get(i).equals(code.get(i))) bulls++;
				else if (code.contains(g.get(i))) cows++;
			}
			System.out.println(g + " has " + bulls + " bull(s) and " + cows + " cow(s)");
		} while (bulls < 4 && tries < 8);
		if (bulls == 4) System.out.println("You won the game after " + tries + " tries");
		else System.out.println("You lost the game, it was " + code);
		System.out.println("Bye");
	}
}
