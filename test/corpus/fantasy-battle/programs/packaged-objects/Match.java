package lab7;

import java.util.ArrayList;
import java.util.List;

public class Match {

	private List<Creature> players = new ArrayList<>();
	private int index = 0;

	public void join(Creature player) {
		players.add(player);
	}

	public int size() {
		return players.size();
	}

	public Creature current() {
		return players.get(index);
	}

	public void advance() {
		index = (index + 1) % players.size();
	}

	public Creature lookup(String name) {
		for (Creature player : players)
			if (player.isNamed(name))
				return player;
		return null;
	}

	public void drop(Creature player) {
		int at = players.indexOf(player);
		players.remove(at);
		if (at < index)
			index--;
		if (index == players.size())
			index = 0;
	}

	public void printStatus() {
		System.out.println("--- Status ---");
		for (Creature player : players)
			System.out.println(player);
		System.out.println("--------------");
	}
}
