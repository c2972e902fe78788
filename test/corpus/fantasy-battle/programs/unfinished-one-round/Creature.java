import java.util.Random;

public class Creature {
	int strength = 0;
	int hitPoints = 0;
	String name = "";
	String species = "";

	public void init(String newName, String newSpecies, int newStrength, int newHit) {
		name = newName;
		species = newSpecies;
		strength = newStrength;
		hitPoints = newHit;
	}

	public int getDamage() {
		Random rand = new Random();
		int r = rand.nextInt(hitPoints) + 1;
		// TODO demons 5%
		// TODO elf 10%
		// TODO balrog twice
		return r;
	}

	public void Damage(int damage) {
		strength = strength - damage;
	}

	public boolean isDead() {
		// TODO Auto-generated method stub
		return false;
	}

	public String getName() {
		return name;
	}

	public String getSpecies() {
		return species;
	}
}
