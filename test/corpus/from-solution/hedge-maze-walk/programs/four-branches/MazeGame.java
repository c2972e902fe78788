import java.util.Scanner;

public class MazeGame {
	static char[][] map = {
		{'#','#','#','#','#','#','#'},
		{'#','P','.','.','#','.','#'},
		{'#','.','#','.','.','.','#'},
		{'#','.','.','E','#','.','#'},
		{'#','#','#','#','#','#','#'}};

	static void printMap() {
		for (int i = 0; i < map.length; i++) {
			for (int j = 0; j < map[i].length; j++)
				System.out.print(map[i][j]);
			System.out.println();
		}
	}

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int r = 1, c = 1, steps = 0;
		while (!(r == 3 && c == 3)) {
			printMap();
			System.out.println("Enter a direction:");
			String dir = input.next();
			map[r][c] = '.';
			if (dir.equals("w")) {
				if (map[r-1][c] != '#') { r--; steps++; }
				else System.out.println("You can't go up, there is a wall.");
			} else if (dir.equals("s")) {
				if (map[r+1][c] != '#') { r++; steps++; }
				else System.out.println("You can't go down, there is a wall.");
			} else if (dir.equals("a")) {
				if (map[r][c-1] != '#') { c--; steps++; }
				else System.out.println("You can't go left, there is a wall.");
			} else if (dir.equals("d")) {
				if (map[r][c+1] != '#') { c++; steps++; }
				else System.out.println("You can't go right, there is a wall.");
			} else if (dir.equals("q")) {
				System.out.println("Giving up already? You took " + steps + " steps.");
				System.exit(0);
			} else {
				System.out.println("Invalid direction.");
			}
			map[r][c] = 'P';
		}
		printMap();
		System.out.println("Congratulations, you found the exit! You took " + steps + " steps.");
	}
}
